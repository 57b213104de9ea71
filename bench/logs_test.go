//go:build linux

package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/robots/robots/internal/servertest"
	"github.com/robots/robots/internal/traffic"
)

var logLines = flag.Int("log-lines", 1_000_000, "lines of the log that BenchmarkLogs generates")

// BenchmarkLogs runs "robots logs" on a realistic log beside goaccess, and alone
// on one in which no address, header or URL comes twice.
func BenchmarkLogs(b *testing.B) {
	program := buildRobots(b)
	b.Run("realistic", func(b *testing.B) {
		goaccess, dir := servertest.Program(b, "goaccess"), writeLog(b, traffic.Realistic)
		ours := timeLogs(b, program, dir)
		theirs := spend(b, dir, goaccess, "access.log", "--no-global-config", "--no-progress", "--log-format=COMBINED", "--output=json")
		var parsed struct {
			General struct {
				Valid int `json:"valid_requests"`
			}
		}
		if err := json.Unmarshal(theirs.output, &parsed); err != nil || parsed.General.Valid != *logLines {
			b.Fatalf("goaccess read %d lines: %v", parsed.General.Valid, err)
		}
		b.ReportMetric(theirs.wall.Seconds(), "goaccess-s")
		b.ReportMetric(theirs.megabytes, "goaccess-MB")
		b.ReportMetric(theirs.wall.Seconds()/ours.wall.Seconds(), "x-goaccess")
		b.ReportMetric(theirs.cpu.Seconds()/ours.cpu.Seconds(), "x-goaccess-cpu")
	})
	b.Run("distinct", func(b *testing.B) {
		ours, requests := timeLogs(b, program, writeLog(b, traffic.Distinct)), 0
		for line := range bytes.Lines(ours.output) {
			var robot struct{ Requests int }
			if err := json.Unmarshal(line, &robot); err != nil {
				b.Fatal(err)
			}
			requests += robot.Requests
		}
		if requests != *logLines {
			b.Fatalf("%d requests were counted", requests)
		}
	})
}

func buildRobots(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "robots")
	if output, err := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/robots").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return program
}

func writeLog(b *testing.B, mix traffic.Mix) (dir string) {
	dir = b.TempDir()
	log, err := os.Create(filepath.Join(dir, "access.log"))
	if err == nil {
		err = cmp.Or(traffic.Write(log, *logLines, mix), log.Sync(), log.Close(),
			os.WriteFile(filepath.Join(dir, "robots.txt"), []byte(traffic.RobotsTxt), 0o600))
	}
	if err != nil {
		b.Fatal(err)
	}
	return dir
}

// timeLogs returns the mean times of its runs, and the most memory.
func timeLogs(b *testing.B, program, dir string) (sum spending) {
	for b.Loop() {
		one := spend(b, dir, program, "logs", "--file", "robots.txt", "--format", "json", "access.log")
		sum = spending{sum.wall + one.wall, sum.cpu + one.cpu, max(sum.megabytes, one.megabytes), one.output}
	}
	sum.wall, sum.cpu = sum.wall/time.Duration(b.N), sum.cpu/time.Duration(b.N)
	b.ReportMetric(float64(*logLines)/sum.wall.Seconds(), "lines/s")
	b.ReportMetric(sum.cpu.Seconds()/sum.wall.Seconds(), "cores")
	b.ReportMetric(sum.megabytes, "peak-MB")
	return sum
}

type spending struct {
	wall, cpu time.Duration
	megabytes float64
	output    []byte
}

func spend(b *testing.B, dir, program string, args ...string) spending {
	cmd, start := exec.Command(program, args...), time.Now()
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if len(output) == 0 || err != nil && cmd.ProcessState.ExitCode() != 1 { // 1 means that there are offenders
		b.Fatalf("%s: %v\n%s", program, err, &stderr)
	}
	state := cmd.ProcessState
	return spending{time.Since(start), state.UserTime() + state.SystemTime(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6, output}
}
