package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/robots/robots/internal/servertest"
)

var consoleBlock = regexp.MustCompile("(?ms)^```console\n\\$ .*?^```$")

// TestOutputInDocs runs the console blocks of each page, in order, beside a copy
// of the examples. With UPDATE=1 it rewrites the output that they show.
func TestOutputInDocs(t *testing.T) {
	shell := servertest.Program(t, "sh")
	for name := range strings.FieldsSeq("README.md docs/check.md docs/diff.md docs/intent.md docs/dialects.md docs/guide-shop.md docs/guide-publisher.md") {
		path, folder := filepath.Join("../..", name), t.TempDir()
		page, err := os.ReadFile(path)
		if err == nil {
			err = os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../examples"))
		}
		if err != nil {
			t.Fatal(err)
		}
		fresh := consoleBlock.ReplaceAllStringFunc(string(page), func(block string) string {
			lines := []string{"```console\n"}
			for line := range strings.Lines(block) {
				if typed, ok := strings.CutPrefix(line, "$ "); ok {
					command := exec.Command(shell, "-c", typed)
					command.Dir = folder
					output, _ := command.CombinedOutput() // status 1 is an answer, and any error shows in the output
					lines = append(lines, line, string(output))
				}
			}
			return strings.Join(lines, "") + "```"
		})
		if os.Getenv("UPDATE") != "" {
			if err := os.WriteFile(path, []byte(fresh), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if fresh != string(page) {
			t.Errorf("%s shows stale output: run this test with UPDATE=1", name)
		}
	}
}
