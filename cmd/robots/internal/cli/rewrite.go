package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/robots/robots/cmd/robots/internal/term"
)

// rewrite replaces the text of a file in one step, so that a server never reads half of it.
// It follows symbolic links, and keeps the file's mode and owner.
func rewrite(name, was, text string) error {
	path, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := checkWritable(path, was)
	if err != nil {
		return fmt.Errorf("cannot rewrite %s: %w", name, err)
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".robots-*")
	if err != nil {
		return fmt.Errorf("cannot rewrite %s: %w", name, err)
	}
	defer os.Remove(file.Name())
	keepOwner(file, info)
	_, err = file.WriteString(text)
	if err = cmp.Or(err, file.Chmod(info.Mode()), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("cannot rewrite %s: %w", name, err)
	}
	return os.Rename(file.Name(), path)
}

// checkWritable refuses what a rename would replace all the same: a read-only file, a device, another's edit.
func checkWritable(path, was string) (os.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	now, err := io.ReadAll(io.LimitReader(file, int64(len(was))+1))
	if err == nil && string(now) != was {
		err = errors.New("it changed while it was being read")
	}
	return info, err
}

// printDiff prints a patch. Only a terminal gets its control characters escaped, since patch needs them.
func (a *app) printDiff(name, before, after string) {
	patch := udiff.Unified(term.Safe(name), term.Safe(name), before, after)
	if !a.toTerminal {
		a.printf("%s", patch)
		return
	}
	for line := range strings.Lines(patch) {
		line = visible(strings.TrimRight(line, "\r\n"))
		if strings.HasPrefix(line, "+") {
			line = a.color.Good(line)
		} else if strings.HasPrefix(line, "-") {
			line = a.color.Bad(line)
		}
		a.printf("%s\n", line)
	}
}

// printFile prints the text of a file: byte for byte, unless to a terminal.
func (a *app) printFile(text string) {
	if !a.toTerminal {
		a.printf("%s", text)
		return
	}
	for line := range strings.Lines(text) {
		a.printf("%s\n", visible(strings.TrimRight(line, "\r\n")))
	}
}

func visible(line string) string { return term.Safe(strings.ReplaceAll(line, "\t", " ")) }
