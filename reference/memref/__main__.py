from memref.frontends.cli import main

main()
