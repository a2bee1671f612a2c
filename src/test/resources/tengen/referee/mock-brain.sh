#!/bin/sh
# A brain for tests, steered by key=value arguments. It is a script because the tests start it
# hundreds of times. It plays the first free point of "moves", then the first free one of the board.
name=Mock moves=''
say=''      # a line to write before each move
prefix=''   # what its moves begin with
start=''    # how it takes START
fault=''    # strikes at every move,
once=''     # or only at the first, if this names a file to remember that by
gate=''     # a file that must exist before it moves
log=''      # a file for all that it hears
delay=''    # seconds for each move,
allocate='' # for INFO max_memory,
save=''     # and after END
deaf=''     # hundredths of a second after its move in which it drops commands; needs Linux
needs_cr='' # a command that kills it if it comes without CR
hates_cr='' # if set, any CR kills it
swap0='' swap3='' swap5='' # its answers to SWAP2BOARD, by the number of stones
for option; do export "${option?}"; done

cr=$(printf '\r')
starts=0 deaf_until=0 swap2=''

out() { printf '%s\n' "$1"; }
note() { [ -z "$log" ] || out "$1" >>"$log"; }
rest() { [ -z "$1" ] || sleep "$1"; }
forget() { taken=' ' stones=0; }
take() { taken="$taken$1 " stones=$((stones + 1)); }

die() {
  out 'cannot find <b>weights.bin</b>' >&2
  exit 1
}

read_clock() {
  read -r now _ </proc/uptime
  now=${now%.*}${now#*.}
}

# Takes 16 MB, and long enough for the referee to look.
hog() {
  hoard=$(printf '%16000000s' '')
  sleep 0.03
}

misbehave() {
  case $fault in
  crash) die ;;
  hang) sleep 600 ;;
  occupied) first=${taken# } && out "${first%% *}" ;;
  outside) out "$size,0" ;;
  two) out '10,10 11,11' ;;
  flood) yes "DEBUG $(printf '%05000d' 0)" ;;
  endless) tr '\0' x </dev/zero ;;
  hog) hog ;;
  child-hog) : "$( (hog && exec >&- && sleep 600 && out "${#hoard}") &)" ;;
  stop-referee) kill -s STOP "$PPID" && sleep 1.2 && kill -s CONT "$PPID" && sleep 600 ;;
  esac
}

try_point() {
  case $taken in *" $1 "*) return 1 ;; esac
  take "$1"
  [ -z "$deaf" ] || { read_clock && deaf_until=$((now + deaf)); }
  out "$prefix$1"
}

move() {
  if [ -z "$once" ] || { [ ! -e "$once" ] && (set -C && : >"$once") 2>/dev/null; }; then
    misbehave
  fi
  rest "$delay"
  [ -z "$say" ] || out "$say"
  while [ -n "$gate" ] && [ ! -e "$gate" ]; do sleep 0.05; done
  for wish in $moves; do try_point "$wish" && return; done
  point=0
  until try_point "$((point % size)),$((point / size))"; do point=$((point + 1)); done
}

greet() {
  size=$1 starts=$((starts + 1))
  forget
  case $start,$starts in
  silent,*) ;;
  exit,*) die ;;
  refuse,*) out 'ERROR unsupported size' ;;
  once,1) out OK ;;
  once,*) out 'ERROR one game only' ;;
  *) printf 'MESSAGE hello\r\nok\n' ;;
  esac
}

note launched
while read -r line; do
  case $line in
  *"$cr") [ -z "$hates_cr" ] || die ;;
  "${needs_cr:-$cr}"*) die ;;
  esac
  line=${line%"$cr"}
  [ "$line" != END ] || break
  [ -n "$deaf" ] && read_clock && [ "$now" -lt "$deaf_until" ] && continue
  note "$line"
  case $swap2$line in
  ABOUT) out "name=\"$name\"" ;;
  START*) greet "${line#* }" ;;
  'INFO max_memory'*) rest "$allocate" ;;
  INFO*) ;;
  PLAY*) out "${line#* }" ;;
  TURN*) take "${line#* }" && move ;;
  BEGIN | DONE) move ;;
  BOARD) forget ;;
  SWAP2BOARD) forget && swap2='swap ' ;;
  'swap DONE')
    swap2=''
    case $stones in 0) out "$swap0" ;; 3) out "$swap3" ;; *) out "$swap5" ;; esac
    ;;
  swap*) take "$line" ;;
  *) take "${line%,*}" ;;
  esac
done
[ -z "$save" ] || { sleep "$save" && note saved; }
