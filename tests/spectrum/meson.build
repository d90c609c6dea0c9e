z80ex = cc.find_library('z80ex', required: false)
libspectrum = dependency('libspectrum', required: false)

why_not = ''
if meson.is_cross_build()
  why_not = 'the Spectrum tapes are tested in native builds'
elif not libpng.found()
  why_not = 'the Spectrum assets need libpng'
endif
if why_not != ''
  test('spectrum', skip, args: why_not, suite: 'spectrum')
  subdir_done()
endif

test(
  'assets',
  find_program('test-assets'),
  args: [pack_assets, meson.project_source_root() / 'examples/spectrum/assets'],
  suite: 'spectrum',
  timeout: 300,
)

if get_option('b_sanitize') != 'none'
  why_not = 'sanitizers do not reach Z80 code'
elif not z80ex.found() or not libspectrum.found()
  why_not = 'needs libz80ex and libspectrum'
endif
if why_not != ''
  test('tapes', skip, args: why_not, suite: 'spectrum')
  subdir_done()
endif

assets_dir = meson.project_source_root() / 'examples/spectrum/assets'
test_tape = executable(
  'test_tape',
  'player.c',
  'screen.c',
  'spectrum.c',
  'test_tape.c',
  spectrum_font_sources,
  c_args: [
    '-DFONT_PATH="@0@"'.format(assets_dir / 'font.txt'),
    '-DASSETS_ADDRESS=@0@'.format(spectrum_map['assets']),
    '-DENGINE_ADDRESS=@0@'.format(spectrum_map['engine']),
    '-DSTACK_BOTTOM=@0@'.format(spectrum_map['stack_bottom']),
    '-DSTACK_TOP=@0@'.format(spectrum_map['stack_top']),
  ],
  include_directories: spectrum_tools_include,
  dependencies: [test_support_dep, z80ex, libspectrum, cc.find_library('m', required: false)],
)
check_film = executable(
  'check_film',
  'check_film.c',
  c_args: '-DBOARD_PATH="@0@"'.format(assets_dir / 'board.png'),
  dependencies: [test_support_dep, libpng],
)

sdcc_folder = meson.current_build_dir() / 'sdcc'
with_tape = find_program('with-tape')
test(
  'build-errors',
  with_tape,
  args: ['sdcc', sdcc_folder, files('test-build-errors'), sdcc_folder],
  suite: 'spectrum',
  timeout: 2400,
)
foreach compiler : ['sdcc', 'sccz80', 'zsdcc']
  folder = meson.current_build_dir() / compiler
  test(
    'play-' + compiler,
    with_tape,
    args: [compiler, folder, test_tape, folder / 'kalah.tap'],
    suite: 'spectrum',
    timeout: 2400,
  )
  test(
    'fuse-' + compiler,
    with_tape,
    args: [compiler, folder, files('test-in-fuse'), compiler, folder, check_film],
    suite: 'spectrum',
    timeout: 2400,
  )
endforeach
