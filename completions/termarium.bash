# The program supplies the candidates. Where it has none, bash offers files.
_termarium() {
    local line=${COMP_LINE:0:COMP_POINT} words candidate
    # Split afresh, since COMP_WORDS breaks KEY=VALUE apart.
    read -ra words <<<"$line"
    [[ $line == *' ' ]] && words+=('')
    COMPREPLY=()
    while IFS= read -r candidate; do
        [[ $candidate == *= ]] && compopt -o nospace
        [[ ${words[-1]} == *=* ]] && candidate=${candidate#*=}
        printf -v candidate %q "$candidate"
        COMPREPLY+=("$candidate")
    done < <("$1" complete -- "${words[@]:1}" 2>/dev/null)
}
complete -o default -F _termarium termarium
