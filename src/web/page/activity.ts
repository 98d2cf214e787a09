let underWay = 0;

/** Shows a bar at the top of the page while any such work takes long. */
export async function showingActivity<Result>(work: Promise<Result>): Promise<Result> {
  document.body.classList.toggle('working', ++underWay > 0);
  try {
    return await work;
  } finally {
    document.body.classList.toggle('working', --underWay > 0);
  }
}
