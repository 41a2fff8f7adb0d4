import { Command } from 'commander';

export const adminCommand = () => new Command('admin').description("the operator's commands");
