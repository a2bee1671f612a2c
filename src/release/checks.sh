# shellcheck shell=bash
# What the checks of the two archives share. Sourced, not run.
# shellcheck source=src/release/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

export LC_ALL=C.UTF-8 NO_COLOR=1
# shellcheck disable=SC2034 # For the scripts that source this.
awkward_name="my AI's (é) 五子棋"
patience=120
failures=0

# expect WHAT STATUS PATTERN COMMAND...
# The command must end with that status, and its two streams together must match the pattern.
expect() {
  local what=$1 wanted=$2 pattern=$3 output status=0
  shift 3
  output=$("$@" 2>&1 | tr -d '\r') || status=$?
  if [ "$status" = "$wanted" ] && [[ $output =~ $pattern ]]; then
    echo "ok      $what"
  else
    printf 'FAILED  %s: status %s\n%s\n' "$what" "$status" "$output"
    failures=$((failures + 1))
  fi
}

# Asks a brain to block a four, as Piskvork would.
ask_for_move() {
  printf '%s\r\n' 'START 15' 'INFO timeout_turn 1000' 'INFO rule 0' "INFO folder C:\\My AI's\\x y" \
    BOARD 2,2,1 3,3,2 7,9,1 4,4,2 9,11,1 5,5,2 11,9,1 6,6,2 DONE | timeout $patience "$@"
}

# expect_play WHAT COMMAND...: OK, the block, and nothing else that a manager would mind.
expect_play() {
  expect "$1" 0 $'^OK\n(MESSAGE [^\n]*\n)*7,7$' ask_for_move "${@:2}"
}

# expect_error WHAT NAME COMMAND...: a single ERROR line, which holds the name.
expect_error() {
  expect "$1" 1 $'^ERROR [^\n]*'"$2"$'[^\n]*$' timeout $patience "${@:3}" </dev/null
}

# Starts the game's server, and prints the status line that its page comes with.
fetch_board() {
  local line port
  coproc SERVER { XDG_STATE_HOME=state exec "$@" play --no-browser --port 0 --language en; }
  local pid=$SERVER_PID
  read -r -t $patience line <&"${SERVER[0]}"
  port=${line##*127.0.0.1:}
  port=${port%%/*}
  (
    exec 3<>"/dev/tcp/127.0.0.1/$port"
    printf 'GET / HTTP/1.1\r\nHost: 127.0.0.1:%s\r\nConnection: close\r\n\r\n' "$port" >&3
    timeout $patience head -n 1 <&3
  ) || echo "$line"
  kill -KILL "$pid"
  wait "$pid" 2>/dev/null || true
}

# expect_commands FOLDER ENGINE TENGEN...: the commands that need more of the runtime than the brain does.
expect_commands() {
  local folder=$1 engine=$2 tengen=(timeout "$patience" "${@:3}")
  expect "no arguments bring help" 0 '^Usage: tengen' "${tengen[@]}" </dev/null
  expect "the version, and no stray line" 0 '^Tengen [0-9.]+(-SNAPSHOT)?$' \
    env JAVA_TOOL_OPTIONS=-Xss2m "${tengen[@]}" --version
  expect "a failure keeps its status" 1 '^error: .*absent.sgf' "${tengen[@]}" show absent.sgf
  printf '(;GM[4]SZ[15]CA[GB2312]PB[\xce\xe5\xd7\xd3];B[hh])' >"棋 é.sgf"
  expect "a record in GB2312" 0 'PB\[五子\]' "${tengen[@]}" convert "棋 é.sgf" --to sgf
  expect "the vector kernels" 0 'kernels: vector' "${tengen[@]}" bench --nodes 100
  expect "a match from a preset" 0 '' "${tengen[@]}" match "$folder/tournament/renju.toml" \
    --engine "$engine" --engine "$engine" \
    --games 2 --nodes 500 --move-cap 40 --start-time 60000 --out games </dev/null
  expect "both its games end on the board" 0 '^2$' \
    grep -cE '"reason": ?"(five|move-cap)"' games/games.jsonl
}

# expect_notices FOLDER
expect_notices() {
  local library
  for library in picocli slf4j-api logback-{core,classic} jackson-{core,databind} jspecify; do
    expect "the licence of $library" 0 . compgen -G "$1/licenses/$library-*/LICENSE*"
  done
}

finish() {
  [ $failures = 0 ] || fail "$failures checks failed"
}
