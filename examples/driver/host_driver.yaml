file_format_version: 1.0.0
ICD:
  name: host
  backend: hip
  library_path: ./libhost_driver.so
  priority: -1
