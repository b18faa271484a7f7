package disk

import "golang.org/x/sys/windows"

// Space returns the bytes that this user may still write where a folder is, and the size of that disk.
func Space(folder string) (free, total int64, err error) {
	var available, size uint64
	name, err := windows.UTF16PtrFromString(folder)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &available, &size, nil)
	}
	return int64(available), int64(size), err
}
