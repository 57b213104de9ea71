package redisstore

import (
	"net"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/internal/servertest"
)

// A server is a real Redis on loopback that keeps nothing when it stops.
type server struct {
	*redis.Client
	tb      testing.TB
	address string
	args    []string
	cmd     *exec.Cmd
}

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

func startServer(tb testing.TB, args ...string) *server {
	s := &server{tb: tb, address: servertest.FreeAddress(tb)}
	s.args = append([]string{"--bind", "127.0.0.1", "--port", portOf(s.address), "--save", "", "--dir", tb.TempDir()}, args...)
	s.Client = redis.NewClient(&redis.Options{Addr: s.address})
	s.start()
	tb.Cleanup(func() {
		s.Close()
		s.stop()
	})
	return s
}

func (s *server) start() {
	s.cmd = exec.Command(servertest.Program(s.tb, "redis-server", "valkey-server"), s.args...)
	must(s.tb, s.cmd.Start())
	eventually(s.tb, "Redis listens", func() bool {
		conn, err := net.Dial("tcp", s.address)
		return err == nil && conn.Close() == nil
	})
}

func (s *server) stop() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

const slots = 16384

// startCluster gives each of its nodes an equal run of the slots, in order.
func startCluster(t *testing.T, args ...string) (*redis.ClusterClient, []*server) {
	const count = 3
	var nodes []*server
	for i := range count {
		bus := portOf(servertest.FreeAddress(t))
		node := startServer(t, append([]string{"--cluster-enabled", "yes", "--cluster-port", bus}, args...)...)
		must(t, node.ClusterAddSlotsRange(t.Context(), i*slots/count, (i+1)*slots/count-1).Err())
		for _, earlier := range nodes {
			must(t, earlier.Do(t.Context(), "cluster", "meet", "127.0.0.1", portOf(node.address), bus).Err())
		}
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		eventually(t, "the cluster is up", func() bool { return strings.Contains(node.ClusterInfo(t.Context()).Val(), "cluster_state:ok") })
	}
	client := redis.NewClusterClient(&redis.ClusterOptions{Addrs: []string{nodes[0].address}})
	t.Cleanup(func() { client.Close() })
	return client, nodes
}

func newStore(tb testing.TB, client redis.Scripter) *Store {
	s := New(client, Options{Timeout: 5 * time.Second})
	tb.Cleanup(func() { s.Close() })
	return s
}

func eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("waited in vain until " + what)
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
