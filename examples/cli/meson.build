# The program needs POSIX; the library does not.
if host_machine.system() == 'windows'
  kalah_cli = disabler()
  subdir_done()
endif

cli_args = ['-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE']
cli_sources = files(
  '../common/json.c',
  'agent/clock.c',
  'agent/kgp_agent.c',
  'agent/kgp_session.c',
  'agent/mankalah_agent.c',
  'arena/early_forfeits.c',
  'arena/journal.c',
  'arena/journal_line.c',
  'arena/openings.c',
  'arena/player_stderr.c',
  'arena/records.c',
  'arena/referee.c',
  'arena/schedule.c',
  'arena/settings.c',
  'arena/worker.c',
  'commands/agent.c',
  'commands/certificate.c',
  'commands/endgame.c',
  'commands/match.c',
  'commands/play.c',
  'commands/position.c',
  'commands/review.c',
  'commands/search.c',
  'commands/split.c',
  'common/charset.c',
  'common/failure.c',
  'common/files.c',
  'common/language.c',
  'common/lines.c',
  'common/options.c',
  'common/progress.c',
  'common/scan.c',
  'common/setup.c',
  'common/signals.c',
  'common/starts.c',
  'common/text.c',
  'main.c',
  'plain/commands.c',
  'plain/loop.c',
  'plain/output.c',
  'plain/variations.c',
  'play/autosave.c',
  'play/branches.c',
  'play/saved_games.c',
  'play/saving.c',
  'play/seats.c',
  'play/session.c',
  'players/arguments.c',
  'players/bot.c',
  'players/contestant.c',
  'players/forfeit.c',
  'players/kgp_bot.c',
  'players/mankalah_bot.c',
  'players/plain_bot.c',
  'players/process.c',
  'players/rng.c',
  'players/seated_player.c',
  'protocol/kgp.c',
  'protocol/mankalah.c',
  'results/accuracy.c',
  'results/elo.c',
  'results/match_game.c',
  'results/report.c',
  'results/report_json.c',
  'results/sample.c',
  'results/score.c',
  'results/sprt.c',
  'results/standings.c',
  'results/tables.c',
  'views/answer.c',
  'views/chart.c',
  'views/chart_file.c',
  'views/chart_svg.c',
  'views/diagram.c',
  'views/move_text.c',
  'views/names.c',
  'views/review.c',
  'views/review_text.c',
  'views/rules_text.c',
  'views/turns.c',
)

# It runs at every build, to notice a new catalogue. The output is rewritten only if it has changed.
cli_sources += custom_target(
  output: 'catalogues.c',
  command: find_program('../po/compile'),
  capture: true,
  build_always_stale: true,
)

# Without wide characters in curses the game is played line by line. macOS has them in plain ncurses.
curses = dependency('ncursesw', 'ncurses', 'curses', required: get_option('full_screen'))
if curses.found() and not cc.has_function('get_wch', dependencies: curses)
  assert(not get_option('full_screen').enabled(), 'the full-screen game needs curses with wide characters')
  curses = dependency('', required: false)
endif
cli_deps = [kalah_dep, curses, dependency('iconv'), cc.find_library('m', required: false)]

if curses.found()
  cli_args += ['-DHAVE_CURSES', '-DNCURSES_WIDECHAR=1']
  cli_sources += files(
    'screen/animation.c',
    'screen/board.c',
    'screen/busy.c',
    'screen/buttons.c',
    'screen/editor.c',
    'screen/file_dialogs.c',
    'screen/game_screen.c',
    'screen/help.c',
    'screen/hints.c',
    'screen/loop.c',
    'screen/page.c',
    'screen/review.c',
    'screen/review_screen.c',
    'screen/settings.c',
    'screen/terminal.c',
    'screen/variations.c',
  )
endif

kalah_cli = executable(
  'kalah',
  cli_sources,
  c_args: cli_args,
  dependencies: cli_deps,
  install: true,
  # The program returns short texts by value, whose lifetime only C11 defines.
  override_options: ['c_std=c11'],
)

install_man('kalah.6')
install_data(
  'kalah.bash',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  rename: 'kalah',
)
