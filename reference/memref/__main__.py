from memref.cli import main

main()
