//go:build unix

package cli

import (
	"os"
	"syscall"
)

// keepOwner gives file the owner and group of the one it replaces. Only root
// may give a file away, so for others the group is enough, and even that may be refused.
func keepOwner(file *os.File, old os.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
