file_format_version: 1.0.0
layer:
  name: budget
  library_path: ./libbudget_layer.so
  description: Makes hipMalloc fail above BUDGET_BYTES
