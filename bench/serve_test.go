//go:build linux

package bench

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/robots/robots/internal/servertest"
)

var wrkDuration = flag.Duration("wrk-duration", time.Minute, "how long BenchmarkServe loads the server, in whole seconds")

// wrkScript asks about one URL under a file of eight rules, the median of real files.
const wrkScript = `wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [[{"agents": ["Googlebot"], "urls": ["https://shop.example/catalog/tea?sort=price"], "text": "User-agent: *\n` +
	`Disallow: /admin/\nDisallow: /cart/\nDisallow: /search?\nDisallow: /*?sort=\nDisallow: /*.pdf$\nDisallow: /tmp/\n` +
	`Allow: /admin/ajax.php\nAllow: /blog/*.pdf$\n\nSitemap: https://shop.example/sitemap.xml\n"}]]
`

// BenchmarkServe loads /api/check with wrk, and fails on any error. It reports
// the server's memory a quarter of the way through, and at the end.
func BenchmarkServe(b *testing.B) {
	wrk, script := servertest.Program(b, "wrk"), filepath.Join(b.TempDir(), "check.lua")
	if err := os.WriteFile(script, []byte(wrkScript), 0o600); err != nil {
		b.Fatal(err)
	}
	server, address := startServe(b)
	requests := 0.0
	for b.Loop() {
		early := make(chan float64, 1)
		time.AfterFunc(*wrkDuration/4, func() { early <- residentMegabytes(server.Process.Pid) })
		seconds := fmt.Sprintf("%.0fs", wrkDuration.Seconds())
		output, err := exec.Command(wrk, "--threads", "1", "--connections", "32", "--duration", seconds, "--script", script, address+"api/check").Output()
		report := string(output)
		if err != nil || strings.Contains(report, "Non-2xx") || strings.Contains(report, "Socket errors") {
			b.Fatalf("%v\n%s", err, report)
		}
		requests += figure(`(\d+) requests in`, report)
		b.ReportMetric(figure(`Requests/sec:\s+([\d.]+)`, report), "requests/s")
		b.ReportMetric(<-early, "early-MB")
		b.ReportMetric(residentMegabytes(server.Process.Pid), "final-MB")
	}
	if err := server.Process.Signal(os.Interrupt); err != nil {
		b.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		b.Fatal(err)
	}
	cpu := server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	b.ReportMetric(float64(cpu.Microseconds())/requests, "cpu-µs/request")
	b.ReportMetric(0, "ns/op")
}

func startServe(b *testing.B) (server *exec.Cmd, address string) {
	server = exec.CommandContext(b.Context(), buildRobots(b), "serve", "--addr", "127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err == nil {
		address, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil {
		b.Fatal(err)
	}
	return server, strings.TrimSpace(address)
}

func residentMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // figure panics if it is empty
	return figure(`VmRSS:\s+(\d+) kB`, string(status)) / 1024
}

func figure(pattern, text string) float64 {
	number, _ := strconv.ParseFloat(regexp.MustCompile(pattern).FindStringSubmatch(text)[1], 64)
	return number
}
