file_format_version: 1.0.0
layer:
  name: validate
  library_path: ./libhipicd_validate.so
  description: Reports misused memory, ignored errors and leaks
