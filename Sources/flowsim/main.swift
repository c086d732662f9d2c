import FlowCommands

Tool.main()
