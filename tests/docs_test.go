package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

var (
	fencedCode   = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode   = regexp.MustCompile("``.*?``|`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors = regexp.MustCompile(`[^\pL\pN_ -]`)
	pageInCode   = regexp.MustCompile(`\bdocs/[\w-]+\.md(#[\w-]+)?`)
)

// TestDocsLinksResolve follows every relative link in the Markdown files, and every page of the manual that another file names.
func TestDocsLinksResolve(t *testing.T) {
	root := harness.Root()
	links, mentions := 0, 0
	for _, file := range sourceFiles(t, root) {
		text := readText(t, file)
		if filepath.Ext(file) != ".md" {
			for _, page := range pageInCode.FindAllString(text, -1) {
				mentions++
				checkLink(t, file, root, page)
			}
			continue
		}
		prose := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(text, ""), "")
		for _, link := range markdownLink.FindAllStringSubmatch(prose, -1) {
			if !strings.Contains(link[1], "://") {
				links++
				checkLink(t, file, filepath.Dir(file), link[1])
			}
		}
	}
	if links == 0 || mentions == 0 {
		t.Errorf("found %d links and %d pages named in code, so the search is broken", links, mentions)
	}
}

// checkLink follows a link that stands in a file and is relative to a folder.
func checkLink(t *testing.T, file, folder, link string) {
	t.Helper()
	path, anchor, hasAnchor := strings.Cut(link, "#")
	target := file
	if path != "" {
		target = filepath.Join(folder, path)
	}
	if _, err := os.Stat(target); err != nil {
		t.Errorf("%s: %s: there is no such file", file, link)
	} else if hasAnchor && !slices.Contains(anchors(readText(t, target)), anchor) {
		t.Errorf("%s: %s: there is no such heading", file, link)
	}
}

// anchors returns the names that GitHub gives to the headings of a page.
func anchors(page string) []string {
	var names []string
	for _, match := range heading.FindAllStringSubmatch(fencedCode.ReplaceAllString(page, ""), -1) {
		names = append(names, strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

// sourceFiles lists the regular files of the checkout, without what is built, installed or kept by git.
func sourceFiles(t *testing.T, root string) []string {
	t.Helper()
	var files []string
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && filepath.Dir(path) == root && slices.Contains([]string{"build", ".deps", ".git"}, entry.Name()):
			return fs.SkipDir
		case entry.Type().IsRegular():
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
