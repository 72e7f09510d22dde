package findings

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
)

// An empty file with this suffix stands for a kernel that was checked.
const checkedSuffix = ".checked"

// NoteChecked records in a folder that a kernel is being checked. A name counts once, whichever processes give it.
func NoteChecked(folder, kernel string) error {
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%x%s", sha256.Sum256([]byte(kernel)), checkedSuffix)), nil, 0o600)
}
