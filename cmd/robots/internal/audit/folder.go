package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/meta"
	"github.com/robots/robots/sitemap"
)

// unknownOrigin stands for the site of a folder that does not name one (RFC 2606).
const unknownOrigin = "https://folder.invalid"

// A folder answers requests from its files as a static host would, and sends none.
type folder struct {
	dir   string
	root  *os.Root
	files map[string]bool // by exact name, since a server tells cases apart even where this disk does not

	linked []string // the names, with a slash, of symbolic links to its own subfolders

	pages    []string // the paths of its HTML files
	strays   []string // the paths of files that were meant to be /robots.txt
	outside  []string // symbolic links that lead out of it, and may stand for pages
	unlisted []string // subfolders that cannot be read
}

// Folder audits a folder of static files as if it were the root of a site.
func Folder(ctx context.Context, dir string, options Options) (*Result, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	f := &folder{dir: dir, root: root, files: map[string]bool{}}
	if err := f.list(ctx); err != nil {
		return nil, err
	}
	if len(f.pages) == 0 {
		return nil, fmt.Errorf("%s holds no HTML file: name the folder that is published, such as public or _site", dir)
	}

	a := newAudit(options)
	ctx, stop := a.withTimeLimit(ctx)
	defer stop()
	a.folder, a.transport = f, f
	if a.served, err = f.robotsFile(); err != nil {
		return nil, err
	}
	a.adoptRules()
	if a.origin, err = f.origin(options.BaseURL, a.text); err != nil {
		return nil, err
	}
	if f.find("/") != "" {
		a.discover("/", nil)
	}
	for _, page := range f.pages {
		a.discover(page, nil)
	}
	return a.run(ctx), nil
}

func (f *folder) list(ctx context.Context) error {
	return fs.WalkDir(f.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case ctx.Err() != nil, err != nil && name == ".":
			return cmp.Or(ctx.Err(), err)
		case err != nil:
			f.unlisted = append(f.unlisted, pathOf(name))
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' && entry.Name() != ".well-known" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Type().IsRegular():
			f.add(name)
		case entry.Type() == fs.ModeSymlink:
			f.addLink(name)
		}
		return nil
	})
}

func (f *folder) addLink(name string) {
	switch info, err := f.root.Stat(name); {
	case err == nil && info.Mode().IsRegular():
		f.add(name)
	case err == nil && info.IsDir():
		f.linked = append(f.linked, name+"/")
	case err != nil && !errors.Is(err, fs.ErrNotExist) && !isAssetName(name):
		f.outside = append(f.outside, pathOf(name))
	}
}

// has reports whether a file is there. A linked subfolder is not listed, since it may hold itself.
func (f *folder) has(name string) bool {
	if f.files[name] || !slices.ContainsFunc(f.linked, func(dir string) bool { return strings.HasPrefix(name, dir) }) {
		return f.files[name]
	}
	info, err := f.root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func isAssetName(name string) bool {
	kind := mime.TypeByExtension(path.Ext(name))
	return slices.ContainsFunc([]string{"text/css", "javascript", "image/", "font/"}, func(asset string) bool { return strings.Contains(kind, asset) })
}

func (f *folder) add(name string) {
	f.files[name] = true
	switch base := strings.ToLower(path.Base(name)); {
	case name == "robots.txt":
	case base == "robots.txt" || base == "robot.txt" || base == "robots.txt.txt":
		f.strays = append(f.strays, pathOf(name))
	case name == "404.html": // hosts serve it with that status
	case isHTMLName(base):
		f.pages = append(f.pages, pathOf(withoutIndex(name)))
	}
}

func isHTMLName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".html" || extension == ".htm" || extension == ".xhtml"
}

func pathOf(name string) string {
	return requestPath("/" + strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23", `\`, "%5C").Replace(name))
}

// withoutIndex turns the name of a folder's index page into that of the folder.
func withoutIndex(name string) string {
	switch dir, base := path.Split(name); base {
	case "index.html", "index.htm":
		return dir
	}
	return name
}

// find returns the name of the file that answers a path, or "".
func (f *folder) find(urlPath string) string {
	name, _ := cutQuery(urlPath)
	name = unescaped(name[1:])
	candidates := []string{name, name + ".html"}
	if name == "" || strings.HasSuffix(name, "/") {
		candidates = []string{name + "index.html", name + "index.htm"}
	}
	for _, candidate := range candidates {
		if f.has(candidate) {
			return candidate
		}
	}
	return ""
}

// fileOf names the file behind a path as the user would.
func (f *folder) fileOf(urlPath string) string {
	return filepath.Join(f.dir, filepath.FromSlash(cmp.Or(f.find(urlPath), unescaped(urlPath))))
}

func (f *folder) RoundTrip(req *http.Request) (*http.Response, error) {
	resp := &http.Response{StatusCode: http.StatusNotFound, Header: http.Header{}, Body: http.NoBody, Request: req}
	urlPath, query := cutQuery(req.URL.RequestURI())
	name := f.find(urlPath)
	if name == "" {
		if f.find(urlPath+"/") != "" {
			resp.StatusCode = http.StatusMovedPermanently
			resp.Header.Set("Location", urlPath+"/"+query)
		}
		return resp, nil
	}
	file, err := f.root.Open(name)
	if err != nil {
		return nil, err
	}
	// No charset: the page's own declaration decides.
	mediaType := "text/html"
	if !isHTMLName(name) {
		mediaType, _, _ = strings.Cut(cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"), ";")
	}
	resp.StatusCode, resp.Body = http.StatusOK, file
	resp.Header.Set("Content-Type", mediaType)
	return resp, nil
}

func (f *folder) robotsFile() (*fetch.Response, error) {
	if !f.files["robots.txt"] {
		return &fetch.Response{Status: http.StatusNotFound}, nil
	}
	file, err := f.root.Open("robots.txt")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, robots.MaxSize+1))
	return &fetch.Response{Status: http.StatusOK, Body: string(text)}, err
}

// origin returns where the folder is published, so that absolute links to there can be read from it.
func (f *folder) origin(given, rules string) (string, error) {
	if given != "" {
		if site, err := url.Parse(given); err == nil && site.Host != "" && strings.Trim(site.Path, "/") != "" {
			return "", fmt.Errorf("%s has a path, but a folder is audited as the root of a site", fetch.WithoutUser(given))
		}
		return fetch.Origin(given)
	}
	hints := robots.Parse(rules).Sitemaps()
	if file, err := f.root.Open(cmp.Or(f.find("/"), "index.html")); err == nil {
		page, _ := meta.Read(file, "")
		hints = append(hints, page.Canonical)
		file.Close()
	}
	if name := f.find(usualSitemap); name != "" {
		if file, err := f.root.Open(name); err == nil {
			defer file.Close()
			for entry, err := range sitemap.Read(file) {
				if err == nil {
					hints = append(hints, entry.URL)
					break
				}
			}
		}
	}
	for _, hint := range hints {
		if origin, err := fetch.Origin(hint); err == nil {
			return origin, nil
		}
	}
	return unknownOrigin, nil
}
