import { z } from 'zod';

// Otherwise zod tries `new Function` as the contracts load, which the content security policy reports.
z.config({ jitless: true });
