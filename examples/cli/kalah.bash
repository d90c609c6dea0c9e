# shellcheck shell=bash
# Bash completion for kalah. A command's options come from its own --help, so they cannot go stale.

# The values of --rules or --lang: those that the program lists when it refuses one.
_kalah_values() {
    LC_ALL=C "${COMP_WORDS[0]}" apply "$1=" 2>&1 |
        sed 's/.*must be //; s/, not ".*//; s/, alone or with / /; s/ or / /g; s/,//g'
}

_kalah() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=''
    local value
    local -a command=(play)
    COMPREPLY=()

    # Bash splits --rules=standard into three words.
    if [[ $word == = ]]; then
        word=''
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case ${COMP_WORDS[1]} in
    endgame | agent) command=("${COMP_WORDS[1]}" "${COMP_WORDS[2]-}") ;;
    [a-z]*) command=("${COMP_WORDS[1]}") ;;
    esac

    case $before in
    --rules)
        for value in $(_kalah_values --rules); do
            [[ $word == *+* && $value == +* ]] && choices+=" ${word%%+*}$value"
            [[ $word != *+* && $value != +* ]] && choices+=" $value"
        done
        ;;
    --numbering) choices='own from-zero continued ring letters 0-5,7-12' ;;
    --encoding) choices='utf-16 windows-1250 windows-1251 windows-1252' ;;
    --start) choices='even random fair' ;;
    --pie) choices='turn move none' ;;
    --first) choices='south north' ;;
    --south | --north) choices='human computer 1 2 3 4 5 6 7 8 9' ;;
    --level) choices='1 2 3 4 5 6 7 8 9' ;;
    --engine) choices='tuned portable' ;;
    --lang) choices=$(_kalah_values --lang) ;;
    --pits | --stones | --position | --moves | --time | --nodes | --depth | --seed) ;;
    --threads | --memory | --max-stones | --at-least | --units) ;;
    --games | --opening | --startup | --prove | --clock | --concurrency | --sprt) ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null | grep -o '^  --[a-z-]*')
        elif [[ $COMP_CWORD == 1 || $before == help ]]; then
            choices='play apply show perft best solve split merge review match agent endgame help'
        elif [[ $COMP_CWORD == 2 && $before == endgame ]]; then
            choices='build verify'
        elif [[ $COMP_CWORD == 2 && $before == agent ]]; then
            choices='mankalah kgp'
        else
            compopt -o default 2>/dev/null # file names
        fi
        ;;
    esac
    while read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen -W "$choices" -- "$word")
}

complete -F _kalah kalah
