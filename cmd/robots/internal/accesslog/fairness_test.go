package accesslog

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/robots/robots/internal/servertest"
)

const (
	closed  = "User-agent: *\nDisallow: /private\n"
	firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:135.0) Gecko/20100101 Firefox/135.0"
	day     = 24 * 60 * 60
)

// line logs a request made some seconds after stampNow.
func line(seconds int64, address, agent, path string) string {
	return fmt.Sprintf("%s - - [%s] \"GET %s HTTP/1.1\" 200 1 \"-\" \"%s\"\n", address, utc(stampNow+seconds).Format(commonLayout), path, agent)
}

func withStatus(status, line string) string { return strings.Replace(line, " 200 ", " "+status+" ", 1) }

func judged(t *testing.T, options Options, lines ...string) *Report {
	t.Helper()
	return mustAnalyze(t, options, cramped(2), logOf("a", strings.Join(lines, "")))
}

func robotIn(t *testing.T, report *Report, name string) Robot {
	t.Helper()
	at := slices.IndexFunc(report.Robots, func(r Robot) bool { return r.Agent == name })
	if at < 0 {
		t.Fatalf("no %s in %+v", name, report.Robots)
	}
	return report.Robots[at]
}

func TestEachRobotInItsDialect(t *testing.T) {
	var lines []string
	for _, agent := range []string{"Googlebot", "YandexBot", "AdsBot-Google", "ChatGPT-User", "hound", "Hound", "-", firefox} {
		for _, target := range []string{"/a", "http://a.example/private", "/robots.txt?x", "*"} {
			lines = append(lines, line(int64(len(lines))*1000, "a", agent, target))
		}
	}
	var got []string
	for _, r := range judged(t, always("User-agent: *\nAllow: /a\nDisallow: /a$\nDisallow: /\n"), lines...).Robots {
		got = append(got, fmt.Sprint(r.Agent, " ", r.Conduct, " ", r.Requests, r.Disallowed, r.ClosedToOthers, r.Readings))
	}
	want := []string{
		"Googlebot breaks-its-word 4 2 0 1", "YandexBot breaks-its-word 4 1 0 1", "Hound disobeys 8 4 0 2",
		"ChatGPT-User exempt 4 0 2 1", "AdsBot-Google obeys 4 0 0 1", Anonymous + " unknown 4 2 0 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestVersionInForce(t *testing.T) {
	at := func(seconds int64) time.Time { return utc(stampNow + seconds) }
	options := Options{Versions: []Version{
		{at(10 * day), ""}, {at(0), closed}, {at(10*day + 60), closed}, {at(5 * day), closed + "Disallow: /other\n"},
	}}
	want := map[int64]string{
		-1: "unjudged", 0: "grace", day - 1: "grace", day: "disallowed", 5 * day: "disallowed", 10*day - 1: "disallowed",
		10 * day: "allowed", 10*day + 60: "grace", 11*day + 59: "grace", 11*day + 60: "disallowed",
	}
	// Each time follows every other, since a scanner remembers the last span.
	for first := range want {
		for second := range want {
			r := robotIn(t, judged(t, options, line(first, "a", "Bot", "/private"), line(second, "a", "Bot", "/private")), "Bot")
			for outcome, got := range map[string]int64{"unjudged": r.Unjudged, "grace": r.InGrace, "disallowed": r.Disallowed} {
				if int(got) != strings.Count(want[first]+want[second], outcome) {
					t.Errorf("at %d and %d: %d %s; want %s and %s", first, second, got, outcome, want[first], want[second])
				}
			}
		}
	}
}

func TestAbsentFileExcuses(t *testing.T) {
	lines := []string{withStatus("404", line(0, "a", "GPTBot", "/robots.txt")), line(1, "a", "GPTBot", "/private")}
	if r := robotIn(t, judged(t, always(closed), lines...), "GPTBot"); r.Conduct != Obeys || r.Disallowed != 1 || r.Excused != 1 || len(r.Snoopers) > 0 {
		t.Errorf("after a 404: %+v", r)
	}
	for _, later := range []string{line(2*day, "a", "GPTBot", "/private"), line(2, "a", "GPTBot", "/robots.txt") + line(3, "a", "GPTBot", "/private")} {
		if r := robotIn(t, judged(t, always(closed), append(lines, later)...), "GPTBot"); r.Conduct != BreaksWord || r.Excused != 1 {
			t.Errorf("once the excuse has ended: %+v", r)
		}
	}
}

func TestCrawlDelay(t *testing.T) {
	const ten = "User-agent: *\nCrawl-delay: 10\n"
	for _, c := range []struct {
		name, file, agent string
		times             []int64
		manyAddresses     bool
		want              Pace
	}{
		{"on time", ten, "AhrefsBot", []int64{0, 10, 19, 30}, false, Kept},
		{"too fast", ten, "AhrefsBot", []int64{0, 8, 16}, false, Broken},
		{"one short gap proves nothing", ten, "AhrefsBot", []int64{0, 1}, false, ""},
		{"an operator answers for all addresses", ten, "AhrefsBot", []int64{0, 1, 2}, true, Broken},
		{"strangers share a name", ten, "curl", []int64{0, 1, 2}, true, ""},
		{"Google says no", ten, "Googlebot", []int64{0, 1, 2}, false, NotPromised},
		{"a stranger says nothing", ten, "Hound", []int64{0, 1, 2}, false, NotPromised},
		{"a group replaces *", ten + "Allow: /\nUser-agent: AhrefsBot\nAllow: /\n", "AhrefsBot", []int64{0, 1, 2, 3}, false, ""},
		{"but not for Bing", ten + "Allow: /\nUser-agent: bingbot\nAllow: /\n", "bingbot", []int64{0, 1, 2, 3}, false, Broken},
		{"Bing's own delay", ten + "Allow: /\nUser-agent: bingbot\nCrawl-delay: 1\n", "bingbot", []int64{0, 1, 2, 3}, false, Kept},
		{"Bing's windows", ten, "bingbot", []int64{9, 10, 29, 30, 49, 50}, false, Kept},
		{"Semrush's cap", "User-agent: *\nCrawl-delay: 60\n", "SemrushBot", []int64{0, 10, 20}, false, Kept},
		{"one second", "User-agent: *\nCrawl-delay: 1\n", "AhrefsBot", []int64{0, 0, 0}, false, Broken},
		{"finer than a log", "User-agent: *\nCrawl-delay: 0.5\n", "AhrefsBot", []int64{0, 0, 0}, false, ""},
	} {
		lines := []string{line(0, "a0", c.agent, "/robots.txt")}
		for i, seconds := range c.times {
			if !c.manyAddresses {
				i = 0
			}
			lines = append(lines, line(seconds, fmt.Sprint("a", i), c.agent, "/"))
		}
		if r := robotIn(t, judged(t, always(c.file), lines...), c.agent); r.Pace != c.want || r.Conduct.Offends() != (c.want == Broken) {
			t.Errorf("%s: %q and %s, want %q", c.name, r.Pace, r.Conduct, c.want)
		}
	}

	var redirects, onlyRedirects, hosts []string
	for i := range int64(5) {
		redirects = append(redirects, withStatus("301", line(10*i, "a", "AhrefsBot", "/a")), line(10*i, "a", "AhrefsBot", "/a/"))
		onlyRedirects = append(onlyRedirects, withStatus("301", line(i, "a", "AhrefsBot", "/a")), withStatus("301", line(i, "a", "AhrefsBot", "/b")))
		hosts = append(hosts, "a.example "+line(10*i, "a", "AhrefsBot", "/"), "www.a.example "+line(10*i, "a", "AhrefsBot", "/"))
	}
	for i, lines := range [][]string{redirects, onlyRedirects, hosts} {
		if got, want := robotIn(t, judged(t, always(ten), lines...), "AhrefsBot").Pace, []Pace{Kept, Broken, Kept}[i]; got != want {
			t.Errorf("%q, want %q, for\n%s", got, want, lines)
		}
	}
}

func TestSnoopers(t *testing.T) {
	report := judged(t, always(closed),
		line(0, "first", "Bot", "/private"), line(0, "first", "Bot", "/robots.txt"),
		line(0, "straight", "Bot", "/robots.txt"), line(1, "neighbour", "Bot", "/private"),
		line(2, "straight", "Bot", "/private/1"), line(3, "straight", "Bot", "/private/2"),
		line(0, "slow", "Bot", "/robots.txt"), line(301, "slow", "Bot", "/private"),
		line(0, "wanders", "Bot", "/robots.txt"), strings.Repeat(line(1, "wanders", "Bot", "/"), 3), line(2, "wanders", "Bot", "/private"),
		line(299, "late", "Bot", "/robots.txt"), line(300, "other", "Bot", "/robots.txt"), line(590, "late", "Bot", "/private"),
		line(0, "masked", firefox, "/robots.txt"), line(5, "masked", firefox, "/private"),
		line(0, "extension", firefox, "/robots.txt"), strings.Replace(line(5, "extension", firefox, "/private"), `"-"`, `"https://a.example/"`, 1),
		line(0, "person", firefox, "/private"),
	)
	var got []string
	for _, r := range report.Robots {
		for _, s := range r.Snoopers {
			got = append(got, fmt.Sprint(r.Agent, " ", s.Address, " ", s.Disallowed))
		}
	}
	if want := []string{"Bot straight 2", "Bot late 1", Browser + " masked 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := robotIn(t, report, "Bot").Snoopers[0].Evidence; got[0]+"\n"+got[1]+"\n" != line(0, "straight", "Bot", "/robots.txt")+line(2, "straight", "Bot", "/private/1") {
		t.Errorf("evidence: %q", got)
	}
}

func TestGitHistory(t *testing.T) {
	dir, program := t.TempDir(), servertest.Program(t, "git")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	git := func(days int64, args ...string) {
		cmd := exec.Command(program, append([]string{"-C", dir, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		cmd.Env = append(os.Environ(), fmt.Sprintf("GIT_COMMITTER_DATE=%d +0000", stampNow+days*day))
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	commit := func(days int64, name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		git(days, "add", ".")
		git(days, "commit", "-m", "Change")
	}
	git(0, "init", "-b", "main")
	commit(0, "old.txt", "replaced in the same second")
	commit(0, "old.txt", closed)
	git(1, "mv", "old.txt", "robots.txt")
	git(1, "commit", "-m", "Rename")
	git(2, "switch", "-c", "draft")
	commit(2, "robots.txt", "merged later")
	git(3, "switch", "main")
	git(3, "merge", "--no-ff", "-m", "Merge", "draft")

	got, err := GitHistory(t.Context(), filepath.Join(dir, "robots.txt"))
	want := []Version{{utc(stampNow), closed}, {utc(stampNow + day), closed}, {utc(stampNow + 3*day), "merged later"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
	untracked := filepath.Join(dir, "new.txt")
	if err := os.WriteFile(untracked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := GitHistory(t.Context(), untracked); err == nil {
		t.Error("a file that was never committed has a history")
	}
}
