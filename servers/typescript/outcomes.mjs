// The two ways in which a command may fail without the adapter being at fault.

/** This release or API cannot express what the case asks for. */
export class Unsupported extends Error {}

/** The SDK threw. */
export class Raised extends Error {
  /** @param {{type: string, message: string, code?: number, timedOut?: boolean}} report */
  constructor(report) {
    super(report.message);
    this.report = report;
  }
}
