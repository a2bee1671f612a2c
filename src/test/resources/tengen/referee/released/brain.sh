# A brain: its name, then the points that it plays. "Second" dies in the second game of a process.
name=$1
shift
games=0
answer() {
  [ "$name" != Second ] || [ $games -ne 2 ] || { echo 'out of cheese' >&2; exit 3; }
  for point; do
    case $taken in *" $point "*) continue ;; esac
    taken="$taken $point "
    echo "MESSAGE eval $score"
    echo "$point"
    return
  done
}
case $name in First) score=+M9 ;; *) score=-35 ;; esac
while read -r command argument; do
  case $command in
  ABOUT) echo "name=\"$name\"" ;;
  START) taken='' games=$((games + 1)) && echo OK ;;
  TURN) taken="$taken $argument " && answer "$@" ;;
  DONE) answer "$@" ;;
  END) exit ;;
  esac
done
