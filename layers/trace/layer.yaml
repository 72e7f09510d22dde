file_format_version: 1.0.0
layer:
  name: trace
  library_path: ./libhipicd_trace.so
  description: Writes every call, kernel and copy to a trace that Perfetto opens
