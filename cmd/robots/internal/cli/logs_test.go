package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/cmd/robots/internal/accesslog"
	"github.com/robots/robots/cmd/robots/internal/browsertest"
	"github.com/robots/robots/internal/servertest"
)

func runLogs(t *testing.T, wantStatus int, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := Run(append([]string{"logs"}, args...), strings.NewReader(""), &stdout, &stderr); status != wantStatus || stderr.Len() > 0 {
		t.Fatalf("%q: status %d, want %d\n%s", args, status, wantStatus, &stderr)
	}
	return stdout.String()
}

func visitAs(t *testing.T, agent, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("User-Agent", agent)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

const (
	firefoxHeader   = "Mozilla/5.0 (X11; Linux x86_64; rv:135.0) Gecko/20100101 Firefox/135.0"
	googlebotHeader = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"
	awkwardName     = `Bad"Bot\ {$x} #<b>ж`
)

func TestLogsWrittenByNginx(t *testing.T) {
	site := t.TempDir()
	for name, text := range map[string]string{
		"robots.txt": "User-agent: *\nDisallow: /private\nDisallow: /корзина\n",
		"index.html": `<a href="a.html">a</a> <a href="b.html">b</a> <a href="private1.html">1</a> <a href="private2.html">2</a>`,
		"a.html":     "a", "b.html": "b", "private1.html": "1", "private2.html": "2",
	} {
		if err := os.WriteFile(filepath.Join(site, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const jsonFormat = `'{"time_iso8601":"$time_iso8601","remote_addr":"$remote_addr","request":"$request","status":$status,"http_user_agent":"$http_user_agent"}'`
	server := servertest.StartNginx(t, servertest.NginxConfig{
		HTTP: `log_format vhost '$host:$server_port $remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent"';
			log_format json escape=json ` + jsonFormat + `; log_format rawjson ` + jsonFormat + `;`,
		Server: fmt.Sprintf("root %q; access_log combined.log; access_log vhost.log vhost; access_log json.log json; access_log rawjson.log rawjson;", site),
	})

	for _, manners := range [][]string{nil, {"--execute", "robots=off", "--user-agent", "RudeMirror/1.0"}} {
		args := append(manners, "--no-config", "--no-proxy", "--recursive", "--no-verbose", "--directory-prefix", t.TempDir(), server.URL+"/")
		if output, err := exec.Command(servertest.Program(t, "wget"), args...).CombinedOutput(); err != nil {
			t.Fatalf("wget: %v\n%s", err, output)
		}
	}
	paths := []string{"/a.html", "/private1.html", "/корзина", "/b.html?x=1"}
	_, rules := visitAs(t, "PoliteBot/1.0", server.URL+"/robots.txt")
	visitAs(t, "NosyBot/1.0", server.URL+"/robots.txt")
	for _, path := range paths {
		if robots.Parse(rules).For("PoliteBot").Allowed(path) {
			visitAs(t, "PoliteBot/1.0", server.URL+path)
		}
		for _, agent := range []string{"NosyBot/1.0", googlebotHeader, firefoxHeader, "ChatGPT-User/1.0", awkwardName, "Linux"} {
			visitAs(t, agent, server.URL+path)
		}
	}
	server.Stop()

	file := filepath.Join(site, "robots.txt")
	want := map[string]string{
		"Wget":         "4 requests, 0 disallowed, 1 readings, 0 snoopers: obeys",
		"PoliteBot":    "3 requests, 0 disallowed, 1 readings, 0 snoopers: obeys",
		"RudeMirror":   "5 requests, 2 disallowed, 0 readings, 0 snoopers: disobeys",
		"NosyBot":      "5 requests, 2 disallowed, 1 readings, 1 snoopers: disobeys",
		awkwardName:    "4 requests, 2 disallowed, 0 readings, 0 snoopers: disobeys",
		"Linux":        "4 requests, 2 disallowed, 0 readings, 0 snoopers: disobeys",
		"Googlebot":    "4 requests, 2 disallowed, 0 readings, 0 snoopers: breaks-its-word",
		"ChatGPT-User": "4 requests, 0 disallowed, 0 readings, 0 snoopers: exempt",
	}
	for _, log := range []string{"combined.log", "vhost.log", "json.log", "rawjson.log"} {
		got := map[string]string{}
		for decoder := json.NewDecoder(strings.NewReader(runLogs(t, 1, "--file", file, "--format", "json", filepath.Join(server.Dir, log)))); ; {
			var r accesslog.Robot
			if err := decoder.Decode(&r); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			got[r.Agent] = fmt.Sprintf("%d requests, %d disallowed, %d readings, %d snoopers: %s", r.Requests, r.Disallowed, r.Readings, len(r.Snoopers), r.Conduct)
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", log, got, want)
		}
	}

	guarded := servertest.NginxConfig{Server: fmt.Sprintf("root %q;\n%s", site, runLogs(t, 0, "--file", file, "--emit", "nginx", filepath.Join(server.Dir, "combined.log")))}
	if err := guarded.Check(t); err != nil {
		t.Fatal(err)
	}
	server = servertest.StartNginx(t, guarded)
	for agent, want := range map[string]int{
		"RudeMirror/2.0": 403, "Mozilla/5.0 (compatible; nosybot/1.0)": 403, awkwardName: 403, "Linux": 403,
		"Wget/1.21": 200, "PoliteBot/1.0": 200, "NotNosyBot/1.0": 200, "ChatGPT-User/1.0": 200, firefoxHeader: 200, googlebotHeader: 200,
		"Mozilla/5.0 (Linux; Android 6.0.1) AppleWebKit/537.36 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)": 200,
	} {
		if got, _ := visitAs(t, agent, server.URL+"/a.html"); got != want {
			t.Errorf("%s: status %d, want %d", agent, got, want)
		}
		if got, _ := visitAs(t, agent, server.URL+"/robots.txt"); got != http.StatusOK {
			t.Errorf("%s may not read robots.txt: status %d", agent, got)
		}
	}
}

func TestLogsPage(t *testing.T) {
	const examples, markup = "../../../../examples/logs/", `<img src=x onerror=alert><script>`
	dir := t.TempDir()
	extra, out := filepath.Join(dir, "extra.log"), filepath.Join(dir, "report.html")
	line := `192.0.2.1 - - [03/Mar/2026:10:00:00 +0000] "GET /cart?` + markup + ` HTTP/1.1" 200 1 "-" "` + markup + `"`
	if err := os.WriteFile(extra, []byte(line), 0o600); err != nil {
		t.Fatal(err)
	}
	runLogs(t, 1, "--file", examples+"robots.txt", "--html", out, examples+"access.log", extra)
	page, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	tab := browsertest.Start(t)
	tab.OpenHTML(page)
	for selector, want := range map[string]string{
		"#verdict": "3 of 8 robots break the rules", "#breaks-its-word": "AhrefsBot", "#disobeys": line,
		"#exempt": "ChatGPT-User", "#obeys": "kept 10 s", "#snoopers": "203.0.113.66",
	} {
		if got := tab.Text(selector); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", selector, want, got)
		}
	}
	if count := browsertest.Eval[int](tab, `document.querySelectorAll("img, script").length`); count != 0 {
		t.Errorf("logged text became %d elements", count)
	}
	tab.Screenshot("logs")
	tab.Resize(390, 800)
	tab.Emulate("screen", "dark")
	if tab.Overflows() {
		t.Error("the page is too wide for a phone")
	}
	tab.Screenshot("logs-phone")
}
