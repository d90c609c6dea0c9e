# With a cross file from this folder, builds kalah.tap. In an ordinary build, only checks the game's
# C with the desktop compiler, and makes what tests/spectrum needs.
for_spectrum = host_machine.cpu_family() == 'z80'

# The memory map. The variables and the stack take the place of NIRVANA+'s code for the rows that
# the game does not use, after the jump that skips it.
multicolour_rows = 17
spectrum_map = {
  'assets': 24200,
  'engine': 56323,
  'variables': 56695 + 328 * multicolour_rows + 3,
  'stack_bottom': 64239 - 320,
  'stack_top': 64239,
}

game_sources = files(
  'game/board.c',
  'game/draw.c',
  'game/keys.c',
  'game/main.c',
  'game/menus.c',
  'game/play.c',
  'game/settings.c',
  'game/sound.c',
  'game/sowing.c',
  'game/table.c',
)
machine_sources = files(
  'machine/beeper.s',
  'machine/equalizer.s',
  'machine/interrupt.s',
  'machine/ports.s',
  'machine/screen.s',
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
    'machine/display_plain.c',
    assets[1],
    include_directories: [public_include, 'machine'],
  )
endif
