//go:build linux

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkCommands times whole runs of the program on files of 10, 100 and 1,000 rules.
func BenchmarkCommands(b *testing.B) {
	program := buildRobots(b)
	for _, rules := range []int{10, 100, 1000} {
		var file, intent, page strings.Builder
		for i := range rules / 5 {
			fmt.Fprintf(&file, "Allow: /s%[1]d/sale/\nDisallow: /s%[1]d/\nDisallow: /n%[1]d/*/print$\nDisallow: /u%[1]d/*?sort=\nDisallow: /old-%[1]d.html\n", i)
			fmt.Fprintf(&intent, "- allow: /s%[1]d/sale/\n- disallow: [/s%[1]d/, /n%[1]d/*/print$, '/u%[1]d/*?sort=', /old-%[1]d.html]\n", i)
			page.WriteString(strings.Repeat(`<p>Some text with <a href="/s1/item">a link</a> in it.</p>`+"\n", 80))
		}
		dir := folderWith(b, map[string]string{
			"robots.txt":  "User-agent: *\n" + file.String(),
			"new.txt":     "User-agent: *\nDisallow: /*.pdf$\n" + file.String(),
			"intent.yaml": "rules:\n" + intent.String(),
			"page.html":   `<!DOCTYPE html><meta name="robots" content="nofollow">` + page.String(),
		})
		for _, command := range []string{
			"check --file robots.txt /s1/item", "diff robots.txt new.txt", "test intent.yaml robots.txt", "build intent.yaml",
			"build --from robots.txt", "lint robots.txt", "fmt robots.txt", "page page.html",
		} {
			words := strings.Fields(command)
			b.Run(fmt.Sprintf("%s/%d", strings.Replace(words[0]+" "+words[1], "--", "", 1), rules), func(b *testing.B) {
				for b.Loop() {
					spend(b, dir, program, words...)
				}
			})
		}
	}
}

// BenchmarkList times robots check on long lists, for one robot and for the usual five.
func BenchmarkList(b *testing.B) {
	program := buildRobots(b)
	for _, size := range []int{100_000, 1_000_000} {
		var urls strings.Builder
		for i := range size {
			fmt.Fprintf(&urls, "https://shop.example/%s/item-%d?page=%d\n", []string{"catalog", "cart", "каталог", "search"}[i%4], i, i%7)
		}
		dir := folderWith(b, map[string]string{"urls.txt": urls.String(), "robots.txt": "User-agent: *\nDisallow: /cart/\nDisallow: /*?page=3\nAllow: /search/\n"})
		for name, agent := range map[string]string{"one": "--agent Googlebot", "five": ""} {
			b.Run(fmt.Sprintf("%d/%s", size, name), func(b *testing.B) {
				for b.Loop() {
					// The output is dropped: reading it back would time the pipe.
					cmd := exec.Command(program, strings.Fields("check --file robots.txt --urls urls.txt --format json "+agent)...)
					if cmd.Dir = dir; cmd.Run() == nil || cmd.ProcessState.ExitCode() != 1 {
						b.Fatal("want exit status 1, since some URLs are blocked")
					}
				}
			})
		}
	}
}

func folderWith(b *testing.B, files map[string]string) (dir string) {
	dir = b.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}
