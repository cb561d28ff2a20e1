#compdef termarium
# The program supplies the candidates. Where it has none, zsh offers files.
local -a found
found=(${(f)"$($words[1] complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
if ((${#found})); then
    compadd -S '' -- ${(M)found:#*=}
    compadd -- ${found:#*=}
    return 0
fi
_files
