package fetch

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// DefaultTimeout is how long a site has to give its robots.txt.
const DefaultTimeout = 10 * time.Second

// Options set up a [Client]. Only UserAgent is needed.
type Options struct {
	// UserAgent is sent with requests that have none, and names the robot.
	UserAgent string
	// Robot gives the token, fallbacks and dialect, if not those that UserAgent implies.
	Robot agents.Robot

	// Timeout bounds one fetch of a robots.txt, redirects and body included. The default is [DefaultTimeout].
	Timeout time.Duration
	// CacheBytes bounds the memory for robots.txt files. The default is 256 MiB.
	CacheBytes int64

	// MinDelay is the least time between requests to a host, whatever the host asks.
	MinDelay time.Duration
	// MaxWait caps how long a request waits for its turn; one that would wait
	// longer is refused with [RetryLater]. The default is a minute. If it is
	// negative, no request waits.
	MaxWait time.Duration

	// PublicOnly refuses private addresses from the first hop on. Set it when
	// URLs come from strangers. The default transport then uses no proxy.
	PublicOnly bool
	// Transport sends the requests. The default takes its proxy from the
	// environment. Addresses are checked as they are dialled only under an
	// [*http.Transport] with no proxy; otherwise by a look-up beforehand.
	Transport http.RoundTripper
	// Resolver is for those checks. The default is [net.DefaultResolver].
	Resolver Resolver

	// Store shares the cache and the pace with other processes.
	Store Store

	// Logger gets fetches at level Debug, and the store's loss and return at
	// Warn and Info. The default is [slog.Default].
	Logger *slog.Logger
	Hooks  Hooks
}

func (o Options) withDefaults() Options {
	o.UserAgent = cmp.Or(o.UserAgent, "Go-http-client/1.1")
	if o.Robot.Token == "" {
		o.Robot = robotOf(o.UserAgent)
	}
	o.Robot.Dialect = cmp.Or(o.Robot.Dialect, robots.RFC9309)
	o.Timeout = cmp.Or(max(o.Timeout, 0), DefaultTimeout)
	o.CacheBytes = cmp.Or(max(o.CacheBytes, 0), 256<<20)
	o.MaxWait = cmp.Or(o.MaxWait, time.Minute)
	return o
}

// robotOf goes by the header's own name, whichever known robots it also mentions.
func robotOf(userAgent string) agents.Robot { return agents.Named(robots.Token(userAgent)) }
