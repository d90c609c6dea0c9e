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
map_args = []
foreach name, address : spectrum_map
  map_args += '-D@0@_ADDRESS=@1@'.format(name.to_upper(), address)
endforeach
player_needs = [test_support_dep, dependency('iconv'), z80ex, libspectrum, cc.find_library('m', required: false)]
player = static_library(
  'spectrum_player',
  'player.c',
  'screen.c',
  'spectrum.c',
  'tape.c',
  spectrum_font_sources,
  c_args: map_args + '-DFONT_PATH="@0@"'.format(assets_dir / 'font.txt'),
  include_directories: spectrum_tools_include,
  dependencies: player_needs,
)
test_tape = executable(
  'test_tape',
  'controls.c',
  'games.c',
  'loading.c',
  'remapping.c',
  'sound.c',
  'test_tape.c',
  c_args: map_args,
  link_with: player,
  dependencies: player_needs,
)
executable('time_levels', 'time_levels.c', link_with: player, dependencies: player_needs)
check_still = executable(
  'check_still',
  'check_still.c',
  'film_reader.c',
  c_args: '-DBOARD_PATH="@0@"'.format(assets_dir / 'board.png'),
  dependencies: [test_support_dep, libpng],
)
check_sowing = executable(
  'check_sowing',
  'check_sowing.c',
  'film_reader.c',
  link_with: player,
  dependencies: player_needs,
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
    args: [compiler, folder, files('test-in-fuse'), compiler, folder, check_still, check_sowing],
    suite: 'spectrum',
    timeout: 2400,
  )
endforeach
