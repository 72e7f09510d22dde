package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"hipicd/cmd/hipicd/linkage"
	"hipicd/manifests"
)

// neededLibstdcxx returns the libstdc++ that a C++ program must preload to use a driver, or "".
func neededLibstdcxx(program string, driver manifests.Manifest) string {
	if driver.Library == "" {
		return ""
	}
	libraries := []string{driver.Library}
	if strings.HasPrefix(filepath.Base(driver.Library), "libOpenCL.so") {
		libraries = openCLVendors()
	}
	for _, library := range libraries {
		if newer := linkage.NewerLibstdcxx(program, library); newer != "" {
			return newer
		}
	}
	return ""
}

// openCLVendors returns the libraries that the system's OpenCL loader finds in its vendors folder.
func openCLVendors() []string {
	folder := cmp.Or(os.Getenv("OCL_ICD_VENDORS"), "/etc/OpenCL/vendors")
	files, _ := os.ReadDir(folder) // No folder, no vendors.
	var libraries []string
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".icd" {
			continue
		}
		if text, err := os.ReadFile(filepath.Join(folder, file.Name())); err == nil {
			libraries = append(libraries, strings.TrimSpace(string(text)))
		}
	}
	return libraries
}
