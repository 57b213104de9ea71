package term

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// enableColor asks the console to obey escape sequences, which older ones cannot.
func enableColor(w io.Writer) bool {
	var mode uint32
	console := windows.Handle(w.(*os.File).Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
