package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/report"
)

// checkReportPath fails before the work is done. It also keeps "--html access.log",
// typed as if the flag took no value, from destroying the log.
func checkReportPath(path string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		_, err = os.Stat(filepath.Dir(path))
		return err
	case info.IsDir() || info.Size() > 0 && !strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".htm"):
		return fmt.Errorf("--html would overwrite %s: name a file such as report.html", path)
	}
	return nil
}

func saveReport(path string, page report.Page) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return cmp.Or(page.Write(file), file.Close())
}
