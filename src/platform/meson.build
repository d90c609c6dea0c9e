platform_sources = files()
platform_args = []
platform_deps = []
