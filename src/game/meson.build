game_sources = files()
