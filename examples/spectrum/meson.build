# With a cross file from this folder, builds kalah.tap. In an ordinary build, only checks the game's
# C with the desktop compiler, and makes what tests/spectrum needs.
for_spectrum = host_machine.cpu_family() == 'z80'

# The memory map. NIRVANA+ is built for fewer rows than it has room for, and the variables and the
# stack take the rest. The packed tape's loader has no more need of BASIC, so its assets start lower.
multicolour_rows = 17
multicolour_flag = '-DMULTICOLOUR_ROWS=@0@'.format(multicolour_rows)
packed = for_spectrum and meson.get_external_property('toolchain') == 'z88dk'
spectrum_map = {
  'assets': packed ? 23296 : 24200,
  'engine': 56323,
  'variables': 56718 + 328 * multicolour_rows + 3,
  'stack_bottom': 64262 - 224,
  'stack_top': 64262,
}

game_sources = files(
  'game/board.c',
  'game/choice.c',
  'game/draw.c',
  'game/hand.c',
  'game/history.c',
  'game/hud.c',
  'game/keys.c',
  'game/main.c',
  'game/page.c',
  'game/play.c',
  'game/result.c',
  'game/settings.c',
  'game/setup.c',
  'game/sound.c',
  'game/sowing.c',
  'game/think.c',
  'game/title.c',
  'machine/display.c',
)
machine_sources = files(
  'machine/ay.s',
  'machine/beeper.s',
  'machine/equalizer.s',
  'machine/interrupt.s',
  'machine/keyboard.s',
  'machine/music.s',
  'machine/screen.s',
  'machine/strip.s',
)

if for_spectrum
  add_languages('c', native: true)
elif meson.is_cross_build()
  subdir_done()
endif
libpng = dependency('libpng', native: for_spectrum, required: false)
if not libpng.found()
  assert(not for_spectrum, 'The pictures need libpng. On Debian: sudo apt install libpng-dev')
  subdir_done()
endif
subdir('tools')

assets = custom_target(
  input: files(
    'assets/banner.png',
    'assets/board.png',
    'assets/cup.png',
    'assets/font.txt',
    'assets/loading.png',
    'assets/logo-en.png',
    'assets/logo-ru.png',
    'assets/music.txt',
    'assets/stones.png',
    'assets/text.txt',
    'assets/tray.png',
  ),
  output: ['assets.bin', 'assets.h', 'loading.scr'],
  command: [
    pack_assets,
    meson.current_source_dir() / 'assets',
    spectrum_map['assets'].to_string(),
    '@OUTPUT@',
  ],
)

if for_spectrum
  subdir('toolchain')
else
  static_library(
    'spectrum_game',
    game_sources,
    assets[1],
    c_args: multicolour_flag,
    include_directories: [public_include, 'machine'],
  )
endif
