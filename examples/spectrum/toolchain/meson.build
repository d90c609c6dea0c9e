# Meson accepts neither zcc nor sdcc as a C compiler, so they run as plain commands.
fs = import('fs')
toolchain = meson.get_external_property('toolchain')
spectrum_dir = fs.parent(meson.current_source_dir())
flags = [
  '-I' + meson.project_source_root() / 'include',
  '-I' + spectrum_dir / 'machine',
  '-I' + fs.parent(meson.current_build_dir()),
  map_flags,
]
in_and_out = ['-c', '@INPUT@', '-o', '@OUTPUT@']

# SDCC makes the search much faster and smaller with a longer register allocation, and without
# these four optimisations. That slows the build, so the files in plain_core keep the defaults.
sdcc_switches = ['--nogcse', '--nolospre', '--noinvariant', '--noinduction']
plain_core = ['events', 'level', 'opening', 'read', 'rules_name', 'status', 'write']
core_effort = []

if toolchain == 'sdcc'
  sdcc = find_program('sdcc', required: false)
  assert(sdcc.found(), 'sdcc is not on PATH. On Debian: sudo apt install sdcc')
  # SDCC wrongly gives warning 196, of a lost const, where ?: chooses between two assets.
  compile = [sdcc, '-mz80', '--std-c99', '--disable-warning', '196', flags, in_and_out]
  core_effort = ['--opt-code-speed', '--max-allocs-per-node', '20000', sdcc_switches]
  assemble = [find_program('sdasz80'), '-o', '@OUTPUT@', '@INPUT@']
  archive = [find_program('sdar'), 'rcs', '@OUTPUT@', '@INPUT@']
  link = [find_program('makebin'), sdcc, '-mz80']
  object_suffix = '.rel'
  start_up = files('../machine/start_sdcc.s')
else
  zcc = find_program('zcc', required: false)
  if not zcc.found()
    error(
      'zcc is not on PATH. Install z88dk (https://github.com/z88dk/z88dk/wiki/installation),',
      'or build the game in ordinary colour with --cross-file examples/spectrum/sdcc.ini.',
    )
  endif
  has_zsdcc = fs.is_file(fs.parent(zcc.full_path()) / 'z88dk-zsdcc')
  compiler = meson.get_external_property('z88dk_compiler', has_zsdcc ? 'zsdcc' : 'sccz80')
  message('Compiling with', compiler)
  if compiler == 'zsdcc'
    link = [zcc, '+zx', '-clib=sdcc_iy']
    flags += '-SO2'
    core_effort = ['--max-allocs-per-node20000']
    foreach switch : sdcc_switches
      core_effort += '-Cs' + switch
    endforeach
  else
    link = [zcc, '+zx', '-clib=new']
    flags += '-O3' # smaller and slower than -O2
    core_effort = ['-O2']
  endif
  compile = [link, flags, in_and_out]
  assemble = [link, in_and_out]
  archive = [link, '-x', '@INPUT@', '-o', '@OUTDIR@/core']
  object_suffix = '.o'
  start_up = []
endif

# Neither compiler lists what it includes in a form that Ninja reads.
headers = run_command(
  'find',
  meson.project_source_root() / 'include',
  meson.project_source_root() / 'src/core',
  spectrum_dir,
  '-name',
  '*.h',
  '-o',
  '-name',
  '*.inc',
  check: true,
).stdout().strip().split('\n')

objects = []
foreach source : start_up + machine_sources + game_sources
  objects += custom_target(
    input: source,
    output: fs.stem(source) + object_suffix,
    command: fs.name(source).endswith('.s') ? assemble : compile,
    depends: assets,
    depend_files: headers,
  )
endforeach

# From a library the linker takes only the parts of the core that the game calls.
core_objects = []
foreach source : core_sources
  core_objects += custom_target(
    input: source,
    output: 'core_' + fs.stem(source) + object_suffix,
    command: compile + (fs.stem(source) in plain_core ? [] : core_effort),
    depend_files: headers,
  )
endforeach
core = custom_target(input: core_objects, output: 'core.lib', command: archive)

addresses = []
foreach name : ['bank_contents', 'assets', 'engine', 'variables', 'shared', 'stack_top']
  addresses += spectrum_map[name].to_string()
endforeach

# The top-level meson.build makes the target, since Meson puts a file beside the one that names it.
spectrum_tape_command = [
  find_program('link-tape'),
  '@OUTPUT@',
  make_tape,
  make_snapshot,
  assets[3],
  assets[0],
  assets[1],
  ','.join(addresses + [bank_bytes.to_string(), multicolour_rows.to_string()]),
  toolchain,
  link,
  objects,
  '-L' + meson.current_build_dir(),
  '-lcore',
]
spectrum_tape_depends = [core]
spectrum_tape_files = files('pack-tape', '../machine/loader.asm')
