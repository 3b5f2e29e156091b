package refusal

import "fmt"

// A FileProblem is what is wrong with a file.
type FileProblem int

// The problems.
const (
	FileEmpty      FileProblem = iota + 1
	FileNotText                // such as a picture
	FileNotExport              // text, but no exported player
	FileNotUnicode             // an exported player, saved again in another encoding
	FileTooLarge
	FileNewer     // from a newer version
	FileCutShort  // it ends too soon
	FileBadSyntax // at Line and Column
	FileBadValue  // in Field
	FileBadGame   // entry Number of Field
	FileTooMany   // Field has more than Number entries
)

// A FileError says why a file cannot be imported, and where.
type FileError struct {
	Problem      FileProblem
	Line, Column int    // from 1
	Field        string // as named in the file
	Number       int    // from 1
	Cause        error  // perhaps nil
}

func (e *FileError) Error() string { return fmt.Sprintf("the file cannot be imported: %+v", *e) }
