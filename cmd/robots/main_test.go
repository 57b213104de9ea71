package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"robots": main}) }

// TestScripts runs testdata/script. With UPDATE=1 it rewrites the files that cmp finds stale.
func TestScripts(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "write": write, "origin": origin, "site": site, "await": await},
	})
}

// status N COMMAND... runs a command that must end with exit status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("got %s, want %s", got, args[0])
	}
}

// write FILE [COUNT TEXT]... writes each text, with Go's escapes, so many times.
func write(ts *testscript.TestScript, _ bool, args []string) {
	var content []byte
	for rest := args[1:]; len(rest) > 0; rest = rest[2:] {
		count, err := strconv.Atoi(rest[0])
		ts.Check(err)
		text, err := strconv.Unquote(`"` + rest[1] + `"`)
		ts.Check(err)
		content = append(content, strings.Repeat(text, count)...)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), content, 0o666))
}
