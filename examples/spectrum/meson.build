# With a cross file from this folder, builds kalah.tap. In an ordinary build, only checks the game's
# C with the desktop compiler, and makes what tests/spectrum needs.
for_spectrum = host_machine.cpu_family() == 'z80'

# The memory map. NIRVANA+ is built for fewer rows than it has room for, and draws no sprites; the
# variables, the search and the stack take that room. The packed tape's loader has no more need of
# BASIC, so its assets start lower, and it leaves the contents of a 128K's bank in the screen.
multicolour_rows = 17
packed = for_spectrum and meson.get_external_property('toolchain') == 'z88dk'
bank_bytes = 1280
spectrum_map = {
  'bank_contents': packed ? 22528 - bank_bytes : 24200,
  'assets': packed ? 23296 : 24200 + bank_bytes,
  'engine': 56323,
  'variables': 56718 + 328 * multicolour_rows + 3,
  'shared': 63488,
  'stack_bottom': 64512,
  'stack_top': 64728,
}
map_flags = [
  '-DMULTICOLOUR_ROWS=@0@'.format(multicolour_rows),
  '-DBANK_CONTENTS_ADDRESS=@0@u'.format(spectrum_map['bank_contents']),
]

game_sources = files(
  'game/board.c',
  'game/controls.c',
  'game/draw.c',
  'game/hand.c',
  'game/heap.c',
  'game/history.c',
  'game/hud.c',
  'game/keys.c',
  'game/main.c',
  'game/menu.c',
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
  'machine/bank.s',
  'machine/beeper.s',
  'machine/equalizer.s',
  'machine/interrupt.s',
  'machine/keyboard.s',
  'machine/music.s',
  'machine/picture.s',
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
    'assets/bar.png',
    'assets/board.png',
    'assets/computer.png',
    'assets/cup.png',
    'assets/font.txt',
    'assets/loading.png',
    'assets/logo-latin.png',
    'assets/logo.png',
    'assets/marks.png',
    'assets/music.txt',
    'assets/panel.png',
    'assets/scales.png',
    'assets/stones.png',
    'assets/text.txt',
    'assets/tray.png',
  ),
  output: ['assets.bin', 'bank.bin', 'assets.h', 'loading.scr'],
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
    assets[2],
    c_args: map_flags,
    include_directories: [public_include, 'machine'],
  )
endif
