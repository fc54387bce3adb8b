/** Something that the person at the command line can put right. It is printed without a stack trace. */
export class UsageError extends Error {}
