package accesslog

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robots/robots"
)

// A Version is a robots.txt, in force from a time until the next version's.
type Version struct {
	Since time.Time // zero for one that has always been in force
	Text  string
}

// SplitDate separates "robots.txt@2026-03-01" into a source and a time, which is zero if there is none.
func SplitDate(arg string) (source string, since time.Time, err error) {
	at := strings.LastIndexByte(arg, '@')
	date := arg[at+1:]
	if since, ok := parseTime(date); ok && at > 0 {
		return arg[:at], since, nil
	}
	if at > 0 && date != "" && strings.Trim(date, "0123456789-+./:TZ ") == "" && !strings.Contains(arg, "://") {
		return "", time.Time{}, fmt.Errorf("%q is not a date: write 2026-03-01 or 2026-03-01T14:30+03:00", date)
	}
	return arg, time.Time{}, nil
}

// maxHistory bounds the text of all versions in a repository.
const maxHistory = 32 << 20

// GitHistory returns each committed version of a file, dated by when it reached the current branch.
func GitHistory(ctx context.Context, path string) ([]Version, error) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	git := func(args ...string) (string, error) {
		args = append([]string{"-C", filepath.Dir(path), "--literal-pathspecs"}, args...)
		out, err := exec.CommandContext(ctx, "git", args...).Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			err = errors.New(string(bytes.TrimSpace(exit.Stderr)))
		}
		if err != nil {
			return "", fmt.Errorf("the git history of %s: %w", path, err)
		}
		return string(out), nil
	}
	changes, err := git("log", "--first-parent", "-m", "--follow", "--raw", "--no-abbrev", "--no-show-signature",
		"--no-color", "--format=%ct", "--", filepath.Base(path))
	if err != nil {
		return nil, err
	}
	var versions []Version
	var since time.Time
	size := 0
	for line := range strings.Lines(changes) {
		// A commit's time, then ":mode mode old-blob new-blob status path".
		fields := strings.Fields(line)
		if seconds, err := strconv.ParseInt(strings.TrimSpace(line), 10, 64); err == nil {
			since = time.Unix(seconds, 0).UTC()
		}
		if len(fields) < 5 || len(versions) > 0 && !since.Before(versions[len(versions)-1].Since) {
			continue // no change, or one that a later commit replaced at once
		}
		text := ""
		if fields[4] != "D" {
			if text, err = git("cat-file", "blob", fields[3]); err != nil {
				return nil, err
			}
		}
		text = strings.Clone(text[:min(len(text), robots.MaxSize+1)])
		if size += len(text); size > maxHistory {
			break // older requests go unjudged, and the report says so
		}
		versions = append(versions, Version{since, text})
	}
	if len(versions) == 0 {
		return nil, fmt.Errorf("%s has never been committed to git", path)
	}
	slices.Reverse(versions)
	return versions, nil
}
