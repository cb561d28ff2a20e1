# The program supplies the candidates. Where it has none, fish offers files.
function __termarium_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] complete -- $words[2..] "$word" 2>/dev/null | string match -r '.+'
    or __fish_complete_path "$word"
end
complete -c termarium -f -a '(__termarium_candidates)'
