package servertest

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"
)

// NginxConfig holds the directives that a test adds to those that make nginx
// run from a temporary folder. Relative paths start from that folder.
type NginxConfig struct {
	HTTP   string // inside http {}, such as log_format and map
	Server string // inside server {}, such as root, access_log and location
}

// Nginx is a running server.
type Nginx struct {
	URL string // such as http://127.0.0.1:41234
	Dir string // where relative paths of the configuration lead

	// Stop ends the server once it has answered and logged every request. The
	// end of the test calls it too.
	Stop func()
}

// Without a master process nginx keeps the test's user, and so can read its folders.
const nginxConf = `daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events { worker_connections 512; }
http {
	types { text/html html htm; text/plain txt; text/xml xml; text/css css; text/javascript js; image/png png; }
	default_type application/octet-stream;
	access_log off;
	client_body_temp_path temp;
	proxy_temp_path temp;
	fastcgi_temp_path temp;
	uwsgi_temp_path temp;
	scgi_temp_path temp;
%s
	server {
		listen %s;
%s
	}
}
`

func (c NginxConfig) command(t testing.TB, dir, address string, args ...string) *exec.Cmd {
	t.Helper()
	program := Program(t, "nginx")
	conf := filepath.Join(dir, "nginx.conf")
	if err := os.WriteFile(conf, fmt.Appendf(nil, nginxConf, c.HTTP, address, c.Server), 0o600); err != nil {
		t.Fatal(err)
	}
	return exec.Command(program, append([]string{"-p", dir, "-c", conf}, args...)...)
}

// Check returns what `nginx -t` has against the configuration.
func (c NginxConfig) Check(t testing.TB) error {
	t.Helper()
	if output, err := c.command(t, t.TempDir(), FreeAddress(t), "-t").CombinedOutput(); err != nil {
		return fmt.Errorf("nginx -t: %w\n%s", err, output)
	}
	return nil
}

// StartNginx runs nginx until the test ends, and returns once it listens.
func StartNginx(t testing.TB, config NginxConfig) *Nginx {
	t.Helper()
	dir, address := t.TempDir(), FreeAddress(t)
	cmd := config.command(t, dir, address)
	var output bytes.Buffer
	cmd.Stderr = &output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = cmd.Wait()
	}()
	stop := sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		<-ended
	})
	t.Cleanup(stop)

	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); {
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			return &Nginx{URL: "http://" + address, Dir: dir, Stop: stop}
		}
		select {
		case <-ended:
			t.Fatalf("nginx did not start:\n%s", &output)
		case <-time.After(10 * time.Millisecond):
		}
	}
	stop()
	t.Fatalf("nginx does not listen on %s:\n%s", address, &output)
	return nil
}
