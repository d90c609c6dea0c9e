# shellcheck shell=sh
# Sets $free_roms to the options that give every model of Fuse the free OpenSE ROM. A model with
# two ROMs gets a stub in the first, which only switches to the second.
rom_folder=/usr/share/spectrum-roms
basic=$rom_folder/opense.rom
stub=$rom_folder/opense-stub.rom
free_roms="--rom-48 $basic --rom-pentagon-2 $basic"
for pair in 128 plus2 plus2a plus3 pentagon; do
    free_roms="$free_roms --rom-$pair-0 $stub --rom-$pair-1 $basic"
done
for pair in plus2a plus3; do
    free_roms="$free_roms --rom-$pair-2 $stub --rom-$pair-3 $basic"
done

# Prints commands for Fuse's debugger that type LOAD "" and Enter, since Fuse's own typist knows
# only Sinclair's ROMs. They take breakpoints 1 to 7.
type_load() {
    breakpoint=0
    for character in 108 111 97 100 34 34 13; do
        breakpoint=$((breakpoint + 1))
        printf '%s\n' "tbreakpoint 56" "ignore $breakpoint $((40 + 8 * breakpoint))" \
            "commands $breakpoint" "set 23560 $character" "set 23611 [23611] | 32" continue end
    done
}
