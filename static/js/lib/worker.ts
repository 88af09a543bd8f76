// What a service worker has beyond a page, since one program cannot have both sets of TypeScript's own types.
export interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

export interface WorkerScope {
  skipWaiting(): void;
  clients: { claim(): Promise<void> };
  registration: { scope: string };
}
