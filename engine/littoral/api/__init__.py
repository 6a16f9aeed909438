"""What `import littoral` offers: thin functions over the packages below."""
