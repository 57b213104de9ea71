// Command release builds the archives of a release into dist: the program for
// each platform, with shell completions and man pages. Run it from the root of a checkout.
package main

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra/doc"

	"github.com/robots/robots/cmd/robots/internal/cli"
)

const dist = "dist"

func main() {
	platforms := os.Args[1:]
	if len(platforms) == 0 {
		platforms = strings.Fields("linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64")
	}
	var sums []byte
	for _, platform := range platforms {
		name, err := build(platform)
		if err != nil {
			log.Fatalf("%s: %v", platform, err)
		}
		archive, err := os.ReadFile(filepath.Join(dist, name))
		if err != nil {
			log.Fatal(err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dist, name))
	}
	if err := os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums, 0o666); err != nil {
		log.Fatal(err)
	}
}

// build writes one archive, and returns its name.
func build(platform string) (string, error) {
	stage, err := os.MkdirTemp("", "robots-release")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)
	system, processor, _ := strings.Cut(platform, "/")
	name := "robots-" + system + "-" + processor
	folder := filepath.Join(stage, name)

	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", folder+"/", "./cmd/robots")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := cmp.Or(compile.Run(), addManuals(folder), os.MkdirAll(dist, 0o777)); err != nil {
		return "", err
	}
	pack, extension := packTar, ".tar.gz"
	if system == "windows" {
		pack, extension = packZip, ".zip"
	}
	out, err := os.Create(filepath.Join(dist, name+extension))
	if err != nil {
		return "", err
	}
	return name + extension, cmp.Or(pack(out, os.DirFS(stage)), out.Close())
}

func addManuals(folder string) error {
	root, man, completions := cli.Command(), filepath.Join(folder, "man"), filepath.Join(folder, "completions")
	root.DisableAutoGenTag = true
	err := errors.Join(
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("examples")),
		os.Mkdir(man, 0o777),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "robots"}, man),
		os.Mkdir(completions, 0o777),
		root.GenBashCompletionFileV2(filepath.Join(completions, "robots.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_robots")),
		root.GenFishCompletionFile(filepath.Join(completions, "robots.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "robots.ps1")),
	)
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		text, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(folder, name), text, 0o666))
	}
	return err
}

func packTar(out io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(out)
	archive := tar.NewWriter(packed)
	return cmp.Or(archive.AddFS(files), archive.Close(), packed.Close())
}

func packZip(out io.Writer, files fs.FS) error {
	archive := zip.NewWriter(out)
	return cmp.Or(archive.AddFS(files), archive.Close())
}
