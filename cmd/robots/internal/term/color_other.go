//go:build !windows

package term

import "io"

func enableColor(io.Writer) bool { return true }
