# It must not use the library.
kalah_check = executable('kalah-check', 'check.c', install: true)
